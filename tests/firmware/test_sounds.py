"""The effects, as the buzzer plays them."""

import itertools

from shortfuse.firmware import sounds
from shortfuse.hw.buzzer import Buzzer
from support.wired import rig_for


def heard(notes):
    """Return each tone in turn, and how long they all take."""
    rig = rig_for("picosystem")
    buzzer, tones = Buzzer(rig.system), []
    buzzer.play(notes)
    while buzzer.update():
        tones.append(rig.circuit.tone())
        rig.system.idle(1000)
    assert not rig.circuit.tone()
    return tones, rig.clock.ms


def test_a_blast_is_noise_that_falls_away_and_keeps_its_time():
    tones, ms = heard(sounds.BLAST)
    rises = sum(later > earlier for earlier, later in itertools.pairwise(tones))
    assert ms == 10 * sum(sounds.BLAST[1::2])
    assert len(tones) >= ms // 4 and 0.3 < rises / len(tones) < 0.7
    assert min(tones[:10]) > max(tones[-10:])


def test_a_streak_rises_and_then_stays_in_range():
    firsts = [heard(sounds.streak(before))[0][0] for before in range(40)]
    assert firsts == sorted(firsts) and len(set(firsts[:8])) == 8 and firsts[-1] < 2000


def test_a_count_rises_by_an_octave():
    low, high = (heard(sounds.count(progress))[0][0] for progress in (0, 256))
    assert abs(high - 2 * low) <= 2
