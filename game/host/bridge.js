// The browser's half of bridge.py. It travels in the game's archive, so it needs no particular
// page: ours offers `window.bomberPage`, and pygbag's hosted page offers nothing.
(() => {
  const page = window.bomberPage ?? {
    query: location.search,
    ready() {},
    fail: (title, detail) => alert(`${title}\n\n${detail}`),
  };
  const arrived = []; // files that Python has yet to collect
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  let playing = false;

  function receive(file, limit) {
    if (!file) return;
    const reader = new FileReader();
    const name = file.name;
    reader.onload = () => arrived.push({ name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => arrived.push({ name });
    reader.readAsDataURL(file.slice(0, limit));
  }

  // SDL cancels every key that it hears, reload and zoom included. This runs before it does.
  function shareKeys(event) {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey || /^F\d+$/.test(event.key);
    if (shortcut || !playing) event.stopImmediatePropagation();
    // SDL lets these through, and they would scroll a page that embeds the game.
    else if ([" ", "PageUp", "PageDown", "Home", "End"].includes(event.key)) event.preventDefault();
  }
  addEventListener("keydown", shareKeys, true);
  addEventListener("keypress", shareKeys, true);

  const services = {
    query: () => page.query,
    ready() {
      playing = true;
      page.ready();
    },
    fail(title, detail, remedy) {
      playing = false;
      page.fail(title, detail, remedy);
    },

    get: (area, key) => window[area].getItem(key),
    set: (area, key, text) => window[area].setItem(key, text),
    remove: (area, key) => window[area].removeItem(key),

    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000); // the browser reads it later
    },
    acceptFiles(limit) {
      picker.onchange = () => {
        receive(picker.files[0], limit);
        picker.value = ""; // or the same file could not be chosen twice
      };
      addEventListener("dragover", (event) => event.preventDefault());
      addEventListener("drop", (event) => {
        event.preventDefault();
        receive(event.dataTransfer.files[0], limit);
      });
    },
    pickFile: () => picker.click(),
    collectFiles: () => arrived.splice(0),
  };

  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return {
    call(request) {
      const [name, ...args] = JSON.parse(request);
      let reply;
      try {
        reply = { value: services[name](...args) };
      } catch (error) {
        reply = { error: error.name };
      }
      return JSON.stringify(reply).replace(/[\u0080-\uffff]/g, escape);
    },
    nextPaint: () => new Promise(requestAnimationFrame),
  };
})();
