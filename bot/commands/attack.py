"""`/attack`, and the controls on an attack."""

from discord import app_commands
from discord.ext import commands

from bot.interactions import suggestions
from bot.interactions.inputs import read_id
from bot.interactions.members import people
from bot.interactions.options import Modifier, Pushes
from bot.interactions.request import Request, Response
from bot.interactions.router import CONTEST, FIGHT, control
from bot.interactions.slash import slash
from bot.parsing.line import read_own_test
from bot.parsing.line.defences import read_defence, read_defences, read_target
from bot.parsing.values import read_name
from bot.play import who
from bot.play.corrections import fixing
from bot.play.corrections.fixing import AttackFix, AttackPrefill, Defence
from bot.play.fight import attacks, resolving
from bot.play.fight.attacks import Arms, AttackOptions
from bot.play.rolls.attempts import SheetTest
from bot.rules import Range, Refusal, Sheet, Test
from bot.rules.attack import Firing
from bot.rules.refusal import Decisions
from bot.views import arms as views
from bot.views import sizes
from bot.views.notice import notice
from bot.views.reply import in_place


class Attacks(commands.Cog):
    @slash("attack", server_only=True, mentions_in=("target", "attacker"))
    @app_commands.rename(distance="range")
    @app_commands.autocomplete(
        target=suggestions.people(who.TARGET, several=True),
        weapon=suggestions.weapons,
        skill=suggestions.attackers_skills,
        attacker=suggestions.people(who.IN_FIGHT),
    )
    async def attack(
        self,
        request: Request,
        target: str,
        weapon: str | None = None,
        distance: Range | None = None,
        mod: Modifier = 0,
        push: Pushes = 0,
        complementary: bool = False,
        surprised: bool = False,
        attacker: str | None = None,
        firing: Firing | None = None,
        skill: str = "",
    ) -> Response:
        adjustments = Test(modifier=mod, pushes=push, complementary=complementary)
        arms = Arms(read_name(weapon, "weapon"), distance, firing)
        targets = await people(request, target)
        attackers = await people(request, attacker)
        options = AttackOptions(arms, adjustments, surprised, read_name(skill, "skill"))
        is_secret = await request.act(attacks.attack_by_command, targets, attackers, options)
        # Anyone can inspect the options of a command whose first answer is public.
        return notice(request.words, "rolled") if is_secret else None


@control("arms", on=FIGHT)
async def press_arms(request: Request, fight_id: int, shown_revision: int) -> Response:
    armoury = await request.read(attacks.armoury, fight_id, shown_revision)
    return views.arms_dialog(request.words, armoury, fight_id, shown_revision)


@control("choose-arms", on=FIGHT)
async def choose_arms(request: Request, fight_id: int, shown_revision: int) -> None:
    await request.act(attacks.choose_arms, fight_id, shown_revision, _arms(request.submitted))


def _arms(inputs: dict[str, str]) -> Arms:
    distance = next((each for each in Range if each == inputs.get("range")), None)
    firing = next((each for each in Firing if each == inputs.get("firing")), None)
    return Arms(inputs.get("arms") or None, distance, firing)


@control("resolve", on=CONTEST)
async def resolve(request: Request, attack_id: int, shown_revision: int) -> None:
    await request.act(resolving.resolve, attack_id, shown_revision)


@control("pick-attack")
async def pick_attack(request: Request) -> Response:
    earlier = await request.read(fixing.earlier_attacks, sizes.CHOICES)
    return in_place(views.attacks_reply(request.words, earlier, request.picked))


@control("fix-attack", on=CONTEST)
async def press_fix(request: Request, attack_id: int) -> Response:
    shown_revision, prefill = await request.read(fixing.prefill, attack_id)
    if isinstance(prefill, AttackPrefill):
        return views.fix_dialog(request.words, prefill, attack_id, shown_revision)
    return views.defence_dialog(request.words, prefill, attack_id, shown_revision)


@control("amend-attack", on=CONTEST)
async def submit_fix(request: Request, attack_id: int, shown_revision: int) -> Response:
    inputs = request.submitted
    weapon, _, firing = inputs.get("arms", "").partition(",")
    inputs |= {"arms": weapon, "firing": firing or Firing.SINGLE}
    _, prefill = await request.read(fixing.prefill, attack_id)
    if not isinstance(prefill, AttackPrefill):
        raise Refusal("gm-only")
    offence = read_own_test(inputs.get("offence", ""), "", Sheet(""), request.decisions).wanted
    if not isinstance(offence, SheetTest) or offence.skill or offence.attribute:
        raise Refusal("modifiers-only")
    defences = _defences(inputs, prefill, request.decisions)
    await request.act(
        fixing.fix,
        attack_id,
        shown_revision,
        AttackFix(_arms(inputs), offence.adjustments, defences),
    )
    is_private = request.pressed is not None and request.pressed.private
    return in_place(notice(request.words, "done")) if is_private else None


def _defences(
    inputs: dict[str, str], prefill: AttackPrefill, decisions: Decisions
) -> dict[int, Defence]:
    if "defences" in inputs:
        return read_defences(inputs["defences"], prefill, decisions)
    name = inputs.get("target-name")
    defences = {}
    picked_id = (
        read_target(name, prefill, decisions) if name else read_id(inputs.get("target") or "0")
    )
    for place, old in enumerate(prefill.defences):
        target_id = old.target_id if len(prefill.defences) > 1 else picked_id or old.target_id
        is_meant = "defence" in inputs and picked_id in (0, target_id)
        standing = old if is_meant else Defence(old.target_id, old.test)
        defences[place] = read_defence(
            inputs["defence"] if is_meant else "", target_id, standing, prefill, decisions
        )
    return defences


@control("defend", on=CONTEST)
async def defend(request: Request, attack_id: int, shown_revision: int) -> None:
    inputs = request.submitted
    roll_id, pushes = (read_id(inputs.get(name) or "0") for name in ("roll", "pushes"))
    await request.act(
        fixing.defend, attack_id, shown_revision, roll_id, inputs.get("defence", ""), pushes
    )


@control("void-attack")
async def void_attack(request: Request, attack_id: int) -> Response:
    await request.act(fixing.void, attack_id)
    return in_place(notice(request.words, "done"))
