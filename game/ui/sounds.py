"""A few short sounds, synthesised when first heard."""

import atexit
import io
import wave
from array import array
from collections.abc import Callable
from functools import partial
from math import exp, sin, tau
from random import Random
from threading import Lock

import pygame

_RATE = 22_050
Waveform = Callable[[float, float], float]
"""The sample at a time in seconds, given some noise."""


def _notes(*pitches: float, each: float) -> Waveform:
    def waveform(time: float, _: float) -> float:
        begun = [(pitch, time - index * each) for index, pitch in enumerate(pitches) if time >= index * each]
        return sum(0.3 * sin(tau * pitch * age) * exp(-9 * age) for pitch, age in begun)

    return waveform


_SOUNDS: dict[str, tuple[float, Waveform]] = {
    "dice": (0.2, lambda time, noise: 0.5 * noise * exp(-90 * (time % 0.055)) * exp(-7 * time)),
    "swing": (0.18, lambda time, noise: 0.22 * noise * sin(tau * time / 0.36) ** 3),
    "hit": (
        0.2,
        lambda time, noise: (0.7 * sin(tau * (130 - 220 * time) * time) + 0.4 * noise) * exp(-22 * time),
    ),
    "blast": (0.45, lambda time, noise: (0.5 * sin(tau * 55 * time) + 0.5 * noise) * exp(-9 * time)),
    "shot": (
        0.3,
        lambda time, noise: 0.5 * sin(tau * 220 * time) * exp(-30 * time) + 0.12 * noise * exp(-8 * time),
    ),
    "spell": (
        0.5,
        lambda time, _: 0.2 * sin(tau * (500 + 900 * time) * time + 3 * sin(70 * time)) * sin(tau * time),
    ),
    "miss": (0.16, lambda time, _: 0.15 * sin(tau * (420 - 700 * time) * time) * exp(-20 * time)),
    "critical": (
        0.6,
        lambda time, noise: (
            0.25 * (sin(tau * 880 * time) + sin(tau * 1397 * time)) * exp(-8 * time)
            + 0.6 * noise * exp(-35 * time)
        ),
    ),
    "fall": (
        0.45,
        lambda time, noise: (0.8 * sin(tau * 70 * time) + 0.2 * noise) * exp(-24 * (time % 0.17) - 6 * time),
    ),
    "turn": (0.3, lambda time, _: 0.1 * sin(tau * 440 * time) * exp(-16 * time)),
    "heal": (0.45, _notes(523, 659, 784, each=0.07)),
    "fanfare": (0.7, _notes(294, 392, 587, each=0.11)),
    "refusal": (0.2, _notes(196, 165, each=0.07)),
}


class Sounds:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._mute = False
        self._mixing = Lock()
        # pygame closes the mixer at exit, which would crash a thread that was loading a sound.
        atexit.register(self._mixing.acquire)

    def play(self, name: str, in_background: Callable[[Callable[[], None]], object]) -> None:
        if self._mute:
            return
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(_RATE)
            if name in self._sounds:
                self._sounds[name].play()
            else:
                in_background(partial(self._make_and_play, name))
        except pygame.error:
            self._mute = True  # Having no audio device is no error.

    def _make_and_play(self, name: str) -> None:
        file = _synthesise(*_SOUNDS[name])
        with self._mixing:
            self._sounds[name] = pygame.mixer.Sound(file)
            self._sounds[name].play()


def _synthesise(seconds: float, waveform: Waveform) -> io.BytesIO:
    rng, noise, samples = Random(0), 0.0, array("h")
    for index in range(int(seconds * _RATE)):
        noise = 0.6 * noise + 0.6 * rng.uniform(-1, 1)
        samples.append(round(12_000 * max(-1, min(1, waveform(index / _RATE, noise)))))
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, _RATE, 0, "NONE", ""))
        sound.writeframes(samples.tobytes())
    file.seek(0)
    return file
