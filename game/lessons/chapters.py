"""The six chapters. Every number in their text is read from the match on screen."""

from game.duel.words import count, percent
from game.lessons.classroom import Classroom, buckets, hits, power
from game.lessons.steps import Aid, Chapter, Draw, Drive, Order, Predict, Shoot, Step, Watch
from game.world.tanks import BOT

THOMPSON = "textbook:evidence=6,sigma=0.7"
FORGETFUL = f"{THOMPSON},penalty=4,decay=0.9"
GALE = 0.8
HIDEOUT = 480.0


def _hit(room: Classroom) -> bool:
    return room.last.hit


def _lucky(room: Classroom) -> int:
    """The bucket of the first burst by a bot that ended in a hit."""
    return next(buckets(burst)[-1] for burst in room.bursts if buckets(burst))


def _others_tried(room: Classroom) -> int:
    return len(set(buckets(room.bursts[-1])) - {_lucky(room)})


GREEDY = Chapter(
    "greedy",
    "The lucky shot",
    "Explore or exploit",
    seed=252,
    steps=(
        Step(
            "You first. Find a power that hits the other tank. Drag to aim, or use the arrows.",
            Shoot(),
            setup=lambda room: room.bring("greedy"),
        ),
        Step(
            "Trying something new is exploring. Repeating what worked is exploiting. Now meet "
            "Greedy, which always fires the power with the best record so far.",
            Watch("Let it fire until it hits", 100, until=_hit),
        ),
        Step(
            lambda room: (
                f"A hit, with {power(_lucky(room))}. In its next 30 shots, how many "
                "other powers will Greedy try?"
            ),
            Predict(("None", "A few", "Most of them")),
        ),
        Step(
            "Watch the log on the right. A bot's hand shakes a little, so one power does not "
            "always land in one place.",
            Watch("Fire 30 shots", 30),
        ),
        Step(
            lambda room: (
                f"It tried {_others_tried(room) or 'no'} others, and hit "
                f"{hits(room.bursts[-1])} times in 30. The green rings show the truth: "
                f"{power(room.best)} hits {percent(room.truth[room.best])} of the time, but Greedy "
                "will never find out."
            ),
            aids=Aid.TRUTH,
            answer=lambda room: (_others_tried(room) > 0) + (_others_tried(room) > 9),
        ),
        Step(
            "This bot uses Thompson Sampling. It explores while it is unsure, and exploits more "
            "as it grows sure.",
            Watch("Fire 60 shots", 60),
            Aid.TRUTH,
            setup=lambda room: room.bring(THOMPSON),
        ),
        Step(
            lambda room: (
                f"It hit {hits(room.bursts[-1][30:])} of its last 30, and its favourite "
                f"is {power(room.favourite())}. A little doubt beats early certainty. The next "
                "lessons show how it keeps that doubt."
            ),
            aids=Aid.TRUTH,
        ),
    ),
)


def _width(room: Classroom) -> float:
    low, high = room.interval(room.chancy)
    return high - low


DOUBT = Chapter(
    "doubt",
    "The shape of doubt",
    "A belief is a Beta curve",
    seed=7,
    steps=(
        Step(
            "You give the orders. Pick powers for the bot and fire five shots. The curve below "
            "is its belief about that power: a hit pushes it right, a miss pushes it left.",
            Order(5),
            Aid.CURVE,
            setup=lambda room: room.bring_ordered("textbook:sigma=0"),
        ),
        Step(
            lambda room: (
                f"A fresh bot. Its curve for {power(room.chancy)} is flat: any chance of "
                "a hit seems as likely as any other. That power hits only sometimes. After 30 "
                "shots with it, the curve will be…"
            ),
            Predict(("Still flat", "One narrow hill", "Two hills")),
            Aid.CURVE,
            setup=lambda room: room.bring_ordered("textbook:sigma=0"),
        ),
        Step(
            "Each hit adds 1 to α, and each miss adds 1 to β.",
            Order(30, lambda room: room.chancy),
            Aid.CURVE,
        ),
        Step(
            lambda room: (
                f"With {count(hits(room.bursts[-1]), 'hit')} in 30, it is 90% sure that "
                "the chance is from {} to {}. The truth is {}.".format(
                    *map(percent, (*room.interval(room.chancy), room.truth[room.chancy]))
                )
            ),
            aids=Aid.CURVE | Aid.TRUTH,
            answer=lambda room: int(_width(room) < 0.5),
        ),
        Step(
            "A curve's width is doubt. Each bar in the belief chart is such a curve seen from "
            "above: one is short now, and the nineteen untried ones are as tall as ever.",
            aids=Aid.CURVE,
        ),
    ),
)


def _share_won(room: Classroom) -> float:
    return float(room.wins[room.favourite()] / room.wins.sum())


DRAWS = Chapter(
    "draws",
    "Draw, then dare",
    "Probability matching",
    seed=2,
    steps=(
        Step(
            "Before each shot the bot draws one random number from each of its 20 beliefs: the "
            "blue diamonds. It fires the highest: the star. Try it.",
            Watch("Draw and fire", 1),
            setup=lambda room: room.bring(THOMPSON),
        ),
        Step(
            "Wide beliefs throw their draws far, so untried powers often win. To learn faster, "
            "this bot counts each shot six times. Let it find you.",
            Watch("Fire until it hits twice", 100, until=lambda room: hits(room.bursts[-1]) == 2),
        ),
        Step(
            lambda room: (
                f"Its favourite is now {power(room.favourite())}. If it draws 200 times "
                "and learns nothing in between, how often will that favourite win?"
            ),
            Predict(("Every time", "Often, not always", "One time in 20")),
        ),
        Step(
            "The bars in the middle show each power's chance of being the best, by the bot's own "
            "beliefs. The diamonds will count the wins.",
            Draw(200),
            Aid.CHOICE,
        ),
        Step(
            lambda room: (
                f"The favourite won {percent(_share_won(room))} of the draws, and its "
                f"chance of being best is {percent(room.choice[room.favourite()])}. Each power is "
                "tried about as often as it might be right. That is all of Thompson Sampling."
            ),
            aids=Aid.CHOICE,
            answer=lambda room: (_share_won(room) < 1) + (_share_won(room) < 0.1),
        ),
    ),
)

NEIGHBOURS = Chapter(
    "neighbours",
    "Good news travels",
    "Hits spread, misses stay put",
    seed=5,
    steps=(
        Step(
            "Your orders again. Pick a power that will miss, and fire. Watch the chart.",
            Order(None, until=lambda room: not room.last.hit),
            setup=lambda room: room.bring_ordered("textbook:evidence=6"),
        ),
        Step(
            lambda room: (
                f"That shot moved {count(room.moved, 'belief')}. Next comes "
                f"{power(room.best)}, which will hit. How many beliefs will that move?"
            ),
            Predict(("One", "A handful", "All twenty")),
        ),
        Step("Watch the chart and the map.", Order(1, lambda room: room.best)),
        Step(
            lambda room: (
                f"It moved {room.moved}. Nearly the same power lands in nearly the same "
                "place, so a hit's credit is shared among neighbours, along a bell curve."
            ),
            answer=lambda room: (room.moved > 1) + (room.moved >= 20),
        ),
        Step(
            "A miss is not shared: the power next door may be just right. So one hit raises a "
            "hill for the bot to search, and misses carve its sides.",
            Watch("Fire 40 shots", 40),
            Aid.TRUTH,
            setup=lambda room: room.bring(THOMPSON),
        ),
        Step(
            lambda room: (
                f"The hill now peaks at {power(room.favourite())}, where the true chance "
                f"is {percent(room.truth[room.favourite()])}."
            ),
            aids=Aid.TRUTH,
        ),
    ),
)

WINDS = Chapter(
    "winds",
    "Three winds",
    "Wind is context",
    seed=4,
    steps=(
        Step(
            "The wind is at your back. Land a hit.",
            Shoot(GALE),
            setup=lambda room: room.bring(THOMPSON),
        ),
        Step("Now it is in your face. Land another.", Shoot(-GALE)),
        Step(
            "One power cannot suit every wind, so the bot keeps a row of beliefs for each. In "
            "which row will its peak be at the highest power?",
            Predict(("Headwind", "Calm", "Tailwind")),
        ),
        Step(
            "Watch the map in the middle. The bot fires leftward: your tailwind is its headwind.",
            Watch("Fire 35 shots in each wind", 35, winds=(GALE, 0.0, -GALE)),
        ),
        Step(
            lambda room: (
                "Three peaks: {} in headwind, {} in calm and {} in tailwind. It knows "
                "nothing of air. This is a contextual bandit, and the price is that it learns each "
                "row from scratch.".format(*(power(room.favourite(row)) for row in range(3)))
            ),
            answer=lambda room: max(range(3), key=room.favourite),
        ),
    ),
)


def _found_again(room: Classroom) -> bool:
    return hits(room.bursts[-1]) == 3


def _bring_forgetful(room: Classroom) -> None:
    room.bring(FORGETFUL, rehearsal=60)
    room.stand_at(HIDEOUT)


def _bring_hidden(room: Classroom) -> None:
    room.bring("spotter")
    room.match.field.drive(BOT, -140)  # not where it was last seen


UNLEARNING = Chapter(
    "unlearning",
    "Unlearning",
    "Penalty and decay",
    seed=6,
    steps=(
        Step(
            "After 60 shots this bot has your range, and it is sure of it. Drive to the marker.",
            Drive(HIDEOUT),
            setup=lambda room: room.bring(THOMPSON, rehearsal=60),
        ),
        Step(
            "Nobody tells the bot that you moved. How many shots will it need to hit you three "
            "times again?",
            Predict(("Under 10", "10 to 25", "Over 25")),
            Aid.TRUTH,
        ),
        Step(
            "The green rings show where you are now.",
            Watch("Fire until three hits", 120, until=_found_again),
            Aid.TRUTH,
        ),
        Step(
            lambda room: (
                f"It needed {len(room.bursts[-1])}: old hits outvote new misses. Two "
                "settings help. Penalty makes a miss count for more, and decay lets old "
                "evidence fade."
            ),
            aids=Aid.TRUTH,
            answer=lambda room: (len(room.bursts[-1]) >= 10) + (len(room.bursts[-1]) > 25),
        ),
        Step(
            "Again 60 shots and the same move, but with penalty 4 and decay 0.9.",
            Watch("Fire until three hits", 120, until=_found_again),
            Aid.TRUTH,
            setup=_bring_forgetful,
        ),
        Step(
            lambda room: (
                f"This time {len(room.bursts[-1])} shots, not {len(room.bursts[-2])}. The "
                "price: a bot that forgets keeps checking powers that it had ruled out."
            ),
            aids=Aid.TRUTH,
        ),
        Step(
            "Now you are the bandit. This is Play Fair: the enemy has moved off into the fog, and "
            "all that comes back is the call, short or long. Find it.",
            Shoot(fog=True),
            setup=_bring_hidden,
        ),
        Step(
            "You guessed, listened and narrowed it down. Unlike the bots so far, you also used "
            "the distance in the call. Spotter and Veteran do too. Go and meet them."
        ),
    ),
)

CHAPTERS = (GREEDY, DOUBT, DRAWS, NEIGHBOURS, WINDS, UNLEARNING)
