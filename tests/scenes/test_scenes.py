"""Three whole games, whose lines a model wrote from the manual alone and from the rules.

Each step of a scene is a line, and a line that starts with `|` goes on from the one before.

    Ada /r dodge 16             A command, as the demo takes it.
    Ada tap Roll                The newest button whose label starts so.
    Ada pick target Rat + Dog   Entries of the newest menu whose id starts with the first word.
    Ada type 3 8                The first box of the dialog that she opened last.
    Ada send {"who": "@Bo"}     That dialog's inputs, by id. A menu's is a list of labels.
    dice 2 7 8 9                The faces that the next step must roll, no more and no fewer.
    = Success +9                A message that the last step posted or changed says this.
    ? Which skill               The last step got this question or refusal. No other may get one.
    wait 20                     Hours pass.
    restart
"""

import json
import logging
import re
from pathlib import Path

import pytest

from bot.demo.composer import read_command
from tests.game import controls, labels, text


class Scene:
    def __init__(self, game, caplog):
        self.game, self.caplog = game, caplog
        self.members = {m.name: m for m in (game.gm, game.ada, game.bo, game.cy, game.admin)}
        self.faces = self.news = ""
        self.was_stopped = False
        self.dialogs, self.readers = {}, {}

    async def play(self, line):
        word, _, rest = line.partition(" ")
        if word in "=?":
            assert rest in self.news
            assert self.was_stopped or word == "="
            self.was_stopped &= word == "="
            return
        assert not self.was_stopped, f"the step before was stopped: {self.news}"
        if word == "dice":
            self.faces = rest
        elif word == "wait":
            await self.game.env.advance_time(int(rest) * 3600)
        elif word == "restart":
            await self.game.restart()
        else:
            await self.step(self.members[word], rest)

    async def step(self, member, deed):
        before = {each.id: text(each) for each in self.game.chat()}
        self.caplog.clear()
        faces, self.faces = self.faces, ""
        result = await self.act(member, deed, faces)
        if result.modal:
            self.dialogs[member.name] = result
        changed = [each for each in self.game.chat() if before.get(each.id) != text(each)]
        for message in changed:
            self.readers.setdefault(message.id, member)
        self.news = "\n".join(map(text, changed))
        self.was_stopped = bool(re.search("Refused|Asked about", self.caplog.text))

    async def act(self, member, deed, faces):
        game = self.game
        if deed.startswith("/"):
            commands = [c for c in game.env.bot.tree.walk_commands() if hasattr(c, "parameters")]
            name, options = read_command(deed, commands, self.members)
            return await game.invoke(member, name, faces, options=options)
        verb, rest = deed.split(" ", 1)
        seen = [m for m in game.chat() if not m.ephemeral or self.readers[m.id] is member][::-1]
        if verb == "tap":
            message = next(m for m in seen if any(each.startswith(rest) for each in labels(m)))
            return await game.click(member, message, rest, faces)
        if verb == "pick":
            menu, entries = rest.split(" ", 1)
            with_menu = (m for m in seen for c in controls(m) if c["custom_id"].startswith(menu))
            return await game.choose(member, next(with_menu), menu, entries, faces)
        dialog = self.dialogs[member.name]
        return await game.submit(member, dialog, faces, **self.inputs(dialog, verb, rest))

    def inputs(self, dialog, verb, typed):
        parts = [each["component"] for each in dialog.modal["components"] if "component" in each]
        if verb == "type":
            return {next(each["custom_id"] for each in parts if each["type"] == 4): typed}
        inputs = json.loads(typed)
        for part in (each for each in parts if each["custom_id"] in inputs):
            given = inputs[part["custom_id"]]
            if "options" in part:
                fitting = (o["value"] for o in part["options"] if o["label"].startswith(given[0]))
                inputs[part["custom_id"]] = [next(fitting)]
            elif str(given).startswith("@"):
                inputs[part["custom_id"]] = [self.members[given[1:]]]
        return inputs


@pytest.mark.parametrize("name", ["paper", "campaign", "finnish"])
async def test_a_scene_goes_by_the_rules(game, caplog, request, name):
    if name == "finnish":
        request.getfixturevalue("finnish_users")
    caplog.set_level(logging.DEBUG, "bot.interactions.dispatch")
    scene = Scene(game, caplog)
    script = Path(__file__).with_name(f"{name}.txt").read_text("utf-8")
    for line in filter(None, re.split(r"\n(?!\|)", script)):
        try:
            await scene.play(re.sub(r"\n\| ?", "\n", line))
        except (AssertionError, LookupError, RuntimeError) as error:
            error.add_note(f"At: {line}\nAfter: {scene.news}")
            raise
    assert not scene.was_stopped
