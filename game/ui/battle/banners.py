"""What the duel says while it waits: prompts before a shot, and the verdict on a round."""

from pygame import Surface

from game.duel.match import Match
from game.ui.battle.stage import Stage
from game.ui.kit import theme, write
from game.ui.kit.paint import Point
from game.ui.layout import FIELD
from game.world import rules
from game.world.tanks import BOT, PLAYER


def draw_prompt(screen: Surface, match: Match, stage: Stage, practice_at: Point) -> None:
    standing, x = match.standing, stage.foot(PLAYER)[0]
    left = rules.MAX_VOLLEYS - standing.volley
    never_practised = match.bot_shots == standing.volley
    if standing.fired == 0:
        at = (x if stage.fog else FIELD.centerx), 92
        write.shadowed(screen, f"Round {match.round_index + 1}", theme.HEADING, theme.INK, at)
        if match.round_index == 0:
            how = "Drag to aim, or use the arrow keys. Then fire!"
            write.tag(screen, how, (x, FIELD.bottom - 26))
    elif never_practised and standing.volley in (2, 3) and not stage.fog:
        offer = "Want to watch it learn faster? Let it practise."
        write.tag(screen, offer, practice_at, theme.YELLOW)
    elif left <= 3:
        ending = "Last shot" if left == 1 else f"{left} shots left"
        write.tag(screen, f"{ending}: the healthier tank takes the round", (FIELD.centerx, 84))


def draw_verdict(screen: Surface, match: Match, stage: Stage) -> None:
    score, enemy = match.score, stage.crews[BOT].who
    winner, stake = (score.winner, "match") if score.over else (match.standing.winner, "round")
    verdict, colour = {
        PLAYER: (f"You win the {stake}!", theme.INK),
        BOT: (f"{enemy.name[:20]} wins the {stake}", enemy.colour),
        None: (f"The {stake} is drawn", theme.INK),
    }[winner]
    write.shadowed(screen, verdict, theme.BANNER, colour, (FIELD.centerx, 150))
    tally = f"You {score.wins[PLAYER]} – {score.wins[BOT]} {enemy.name[:20]}"
    memory = "" if score.over else ".  Its beliefs carry over to the next round."
    write.tag(screen, tally + memory, (FIELD.centerx, 212))
