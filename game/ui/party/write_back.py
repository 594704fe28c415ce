"""Asks before the party is written to its file, and says what that will change."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.content.problems import FileRefusedError
from game.saves.party_writer import HeroUpdate, plan_updates, write_party
from game.session.session import Session
from game.text import Text, say
from game.ui.app import App
from game.ui.dialogs.message import Message, show_problems
from game.ui.toolkit.gui import Button


def offer_to_write(app: App, session: Session) -> None:
    try:
        updates = app.wait_for(partial(plan_updates, session.game))
    except FileRefusedError as refusal:
        show_problems(app, refusal.problems, secret=session.match.for_players)
        return
    write = [Button(say("party.write.confirm"), partial(_write, app, session), "content-save")]
    choices = write if any(update.writes for update in updates) else []
    app.open(Message(app, say("party.write"), list(_report(updates)), choices))


def _write(app: App, session: Session) -> None:
    try:
        updates = app.wait_for(partial(write_party, session.game))
    except FileRefusedError as refusal:
        show_problems(app, refusal.problems, secret=session.match.for_players)
    else:
        files = dict.fromkeys(update.file.path.name for update in updates if update.file and update.writes)
        app.notify(say("party.write.done", files=tuple(files)) if files else say("party.write.up_to_date"))
    session.autosave.write()


def _report(updates: Sequence[HeroUpdate]) -> Iterator[Text]:
    paths = dict.fromkeys(str(update.file.path) for update in updates if update.file and update.writes)
    yield say("party.write.to", files=tuple(paths)) if paths else say("party.write.up_to_date")
    for update in updates:
        if update.member is None:
            yield say("party.write.added" if update.file else "party.write.absent", who=update.name)
        if update.changes:
            changes = tuple(_describe(update, name, "party.write.figure") for name in update.changes)
            yield say("odds.parts", name=update.name, parts=changes)
        if update.conflicts:
            kept = tuple(_describe(update, name, "party.write.kept_figure") for name in update.conflicts)
            yield say("party.write.conflict", who=update.name, fields=kept)


def _describe(update: HeroUpdate, name: str, key: str) -> Text:
    old, new, field = update.in_file[name], update.record[name], say(f"field.{name}")
    return say(key, field=field, old=old, new=new) if type(new) in (int, float) and old is not None else field
