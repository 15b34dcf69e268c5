// The loading and failure screens, shared by both loaders. <body data-state> says which is up.
window.bomberPage = (() => {
  const STALL_SECONDS = 60;
  const DOWNLOAD_SHARE = 0.85; // of the bar; the rest is Python starting
  const find = (selector) => document.querySelector(selector);
  const state = document.body.dataset;
  const plainFetch = window.fetch;
  let stallTimer;

  // The first failure is the cause, and those after it follow from it.
  function fail(title, detail, remedy = "reload") {
    if (state.state === "failed") return;
    state.state = "failed";
    find("#failure h2").textContent = title;
    const box = Object.assign(find("#failure pre"), { textContent: detail.trim() });
    box.classList.toggle("traceback", detail.includes("Traceback"));
    box.scrollTop = box.scrollHeight; // a traceback ends with its cause
    for (const button of document.querySelectorAll(".remedy")) button.hidden = button.id !== remedy;
    find(`#${remedy}`).focus();
  }

  function failDownload(url, cause = "could not be fetched") {
    fail("A download failed", `${url} ${cause}. Check the connection, then try again.`);
  }

  // Also lifts a failure screen: a stalled download may yet arrive.
  function ready() {
    state.state = "ready";
    window.fetch = plainFetch;
    find("#canvas").focus();
    dispatchEvent(new Event("bomberready"));
  }

  function stillAlive() {
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => {
      if (state.state !== "loading" || document.hidden) return;
      fail("Loading has stalled", `Nothing has arrived for ${STALL_SECONDS} seconds.`);
    }, STALL_SECONDS * 1000);
  }

  function show(fraction, step) {
    find("#bar").value = Math.max(find("#bar").value, fraction);
    find("#step").textContent = step;
    stillAlive();
  }

  // Neither runtime reports its progress, and both wait for ever on a missing file.
  // So the page watches what they fetch.
  function watchDownloads(expectedBytes) {
    let bytes = 0;
    let running = 0;
    async function count(response) {
      const reader = response.body.getReader();
      for (let part; !(part = await reader.read()).done; ) {
        bytes += part.value.length;
        const fraction = Math.min(bytes / expectedBytes, 1);
        show(DOWNLOAD_SHARE * fraction, `Downloading: ${(bytes / 1e6).toFixed(1)} MB`);
      }
      running -= 1;
      if (!running) show(0, "Starting Python");
    }
    window.fetch = (resource, options) => {
      const url = resource.url ?? resource;
      running += 1;
      const download = plainFetch(resource, options);
      download
        .then((response) =>
          response.ok ? count(response.clone()) : failDownload(url, `gave error ${response.status}`),
        )
        .catch(() => failDownload(url));
      return download;
    };
  }

  function onError(event) {
    event.stopImmediatePropagation(); // pygbag's own listener would raise an alert
    const error = event.error ?? event.reason;
    // Once the game runs, only a crash of the interpreter is a reason to cover it.
    if (state.state === "ready" && !(error instanceof WebAssembly.RuntimeError)) return;
    if (event.target instanceof HTMLScriptElement) failDownload(event.target.src);
    else if (error) fail("The game could not run", String(error));
  }
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", onError, true);
  addEventListener("visibilitychange", stillAlive);
  stillAlive();

  if (location.protocol === "file:") {
    fail("This page needs a web server", "Preview it with: python build_web.py --serve");
  }
  return { query: location.search, show, stillAlive, watchDownloads, ready, fail, failDownload };
})();
