"""Loads and stores the match and the preferences. No fault in storage ever stops play."""

from collections.abc import Callable
from typing import TypeVar

from game.duel import files
from game.duel.match import Match
from game.duel.preferences import Preferences
from game.host import Host, Slot

T = TypeVar("T")


class Keeper:
    def __init__(self, host: Host, notify: Callable[[str], None]) -> None:
        self._host, self._notify = host, notify
        self._guarded: set[Slot] = set()  # unread, so never to be overwritten
        self._complaint = ""
        self.match: Match | None = None  # the one to continue, or the last one finished

    @property
    def unfinished(self) -> Match | None:
        return self.match if self.match and not self.match.score.over else None

    def load_preferences(self) -> Preferences:
        return self._load(Slot.SETTINGS, Preferences.read) or Preferences()

    def load_match(self) -> Match | None:
        self.match = self._load(Slot.MATCH, files.read_save)
        return self.match

    def store_preferences(self, preferences: Preferences) -> None:
        self._store(Slot.SETTINGS, preferences.text())

    def store_match(self, match: Match) -> None:
        """A match takes an unfinished one's place only once the player has fired in it."""
        usurps = self.unfinished not in (None, match)
        if not (match.score.rounds[0].fired if usurps else match.record.shots):
            return
        self.match = match
        if files.can_save(match):
            self._store(Slot.MATCH, files.save_text(match))
        else:
            self._complain(
                "A match against your own class is not saved, but its replay can be exported."
            )

    def _load(self, slot: Slot, read: Callable[[bytes], T]) -> T | None:
        try:
            data = self._host.read(slot)
            try:
                return None if data is None else read(data)
            except ValueError as fault:
                kept = self._host.set_aside(slot)
                self._notify(
                    f"The saved {slot} could not be opened: {fault}. It is kept as {kept}."
                )
        except OSError as fault:
            self._guarded.add(slot)
            self._complain(f"Playing without saving: {fault}")
        return None

    def _store(self, slot: Slot, text: str) -> None:
        try:
            if slot not in self._guarded:
                self._host.write(slot, text)
        except OSError as fault:
            self._complain(f"Playing without saving: {fault}")

    def _complain(self, complaint: str) -> None:
        if complaint != self._complaint:
            self._complaint = complaint
            self._notify(complaint)
