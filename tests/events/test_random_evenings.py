"""Random evenings with arrivals, leavers, corrections and undoing, checked against plain sums."""

import json
import random
from collections import Counter

import pytest
from evenings import names

from oddtrick import OddtrickError
from oddtrick.events import MOVEMENTS
from oddtrick.services.change_log import replay
from oddtrick.services.events.plan import EventSetup, read_plan
from oddtrick.services.events.score_card import score_card
from oddtrick.services.events.state import event_state
from oddtrick.services.events.stored_event import StoredEvent
from oddtrick.services.events.table_state import reporting_table

KINDS = {"result": 40, "correct": 5, "join": 4, "leave": 4, "adjust": 2, "undo": 4, "swap": 2, "fix": 2}
KINDS |= dict.fromkeys(["keep", "substitute", "rename", "free", "cancel", "rounds", "playoff"], 1)


def random_action(rng, stored):
    event, kind = stored.event, rng.choices(list(KINDS), list(KINDS.values()))[0]
    entrant, other = (rng.randrange(len(event.entrants)) for _ in range(2))
    gone = [each.name for each in event.entrants if not each.is_present]
    scores = [n := rng.randrange(14), 13 - n] if event.game == "whist" else rng.choices(range(-7, 8), k=2)
    is_due = kind == "result" and event.awaited and rng.random() < 0.9
    action = {
        "kind": kind,
        "round": event.round if is_due else rng.randint(max(0, event.round - 3), event.round),
        "table": rng.choice(event.awaited) if is_due else rng.randrange(4),
        "scores": scores,
        "entrant": entrant,
        "other": other,
        "name": rng.choice([*gone, f"New {stored.actions}"]),
        "next_round": rng.random() < 0.3,
        "reseat": rng.random() < 0.7,
        "points": rng.choice([-3, 2]),
        "reason": "Revoke",
        "count": rng.choice([0, 2, 4, 8]) if kind == "playoff" else rng.randint(6, 12),
        "step": rng.choice(stored.steps[-6:]).number if stored.steps else 0,
    }
    if kind == "cancel" and event.adjustments:
        action |= rng.choice(event.adjustments)._asdict()
    return action | {"entrants": [entrant]} if kind == "adjust" else action


def check_places(event):
    """Everyone who is there is in exactly one place. Nobody else is, unless they are finishing this round."""
    if event.is_over:
        return
    places = Counter([*sum(event.current.tables, ()), *event.current.resting])
    assert set(places.values()) == {1}
    assert {n for n, entrant in enumerate(event.entrants) if entrant.is_present} <= set(places)
    assert {len(table) for table in event.tables} == {event.movement.seats}
    assert event.awaited


def check_totals(event):
    totals, wins, played = Counter(), Counter(), Counter()
    for number, each in enumerate([*event.past, event.current][: event.rounds]):
        scored = {}
        for table, result in zip(each.tables, each.results, strict=True):
            for seat, entrant in enumerate(table if result else ()):
                ours, theirs = result.scores[seat % 2], result.scores[1 - seat % 2]
                is_walkover = result.forfeits[1 - seat % 2] and not result.forfeits[seat % 2]
                wins[entrant] += ours > theirs or is_walkover
                played[entrant] += 1
                scored[entrant] = ours - theirs if event.game == "bid" else 6.5 if is_walkover else ours
        rest = 6.5 if event.game == "whist" and number < event.round else 0
        totals.update({entrant: scored.get(entrant, rest) for entrant in range(len(event.entrants))})
    for adjustment in event.adjustments:
        totals[adjustment.entrant] += adjustment.points
    assert sorted((row.entrant, row.total, row.wins, row.played) for row in event.standings) == [
        (n, totals[n], wins[n], played[n]) for n in range(len(event.entrants))
    ]


def check_step(before, after, kind):
    if kind != "undo":  # seats that have been played stand
        assert [each.tables for each in after.past[: before.round]] == [each.tables for each in before.past]
    if after.round == before.round + 1 and after.movement.is_drive and not after.is_over and kind == "result":
        present = {n for n, entrant in enumerate(after.entrants) if entrant.is_present}
        assert (after.current.members, len(after.resting)) == (present, len(present) % after.movement.seats)


@pytest.mark.parametrize("game", ["whist", "bid"])
@pytest.mark.parametrize("movement", MOVEMENTS)
def test_everyone_is_in_one_place_totals_equal_the_results_and_a_replay_is_the_same(game, movement):
    done = Counter()
    for seed in range(8):
        rng = random.Random(f"{game} {movement} {seed}")
        count = rng.choice([4, 5, 8, 9, 12, 13]) if movement == "rotation" else rng.randint(4, 15)
        given = {"game": game, "movement": movement, "entrants": names(count), "seed": seed}
        plan = read_plan(given | ({"rounds": 9} if MOVEMENTS[movement].is_drive else {}))
        first = stored = StoredEvent.begin(EventSetup("id", plan, ""))
        changes = []
        for _ in range(110):
            action, before = random_action(rng, stored), stored.event
            try:
                stored = stored.after([action])
            except OddtrickError:
                continue
            changes.append([action])
            done[action["kind"]] += 1
            check_step(before, stored.event, action["kind"])
            check_places(stored.event)
            check_totals(stored.event)
            # Whatever has happened, every screen can show it.
            assert event_state(stored, True, 0)["version"] == len(changes)
            assert score_card(stored, action["entrant"] % count)["where"]
            assert reporting_table(stored, action["table"], 0)["awaited"] == len(stored.event.awaited)
        assert replay(first, json.loads(json.dumps(changes))).evening == stored.evening
    assert min(done[kind] for kind in ("result", "correct", "undo", "adjust")) >= 8
    assert done["join"] >= 8 <= done["leave"] or not MOVEMENTS[movement].is_drive


@pytest.mark.parametrize("movement", ["semi-partner", "partners"])
def test_among_those_who_stay_all_evening_rests_go_in_turn_whoever_else_comes_and_goes(movement):
    for seed in range(40):
        rng, regulars = random.Random(seed), names(9)
        plan = read_plan({"game": "whist", "movement": movement, "entrants": regulars, "seed": seed})
        event, rests = (
            StoredEvent.begin(EventSetup("id", plan, "")).event,
            Counter(dict.fromkeys(regulars, 0)),
        )
        guests = set()
        while not event.is_over:
            for guest in rng.sample(["G0", "G1", "G2", "G3"], rng.randrange(3)):
                event = (event.left if guest in guests else event.joined)(
                    guest, next_round=rng.random() < 0.3
                )
                guests ^= {guest}
            rests.update(name for name in event.resting if name in rests)
            assert max(rests.values()) - min(rests.values()) <= 1
            for table in event.awaited:
                event = event.after(table, rng.choice([(8, 5), (4, 9)]))
