"""The map editor's longest frame, from the press of a drag until the map is saved."""

from functools import partial

import pygame

from tools.benchmarks.timed_driver import TimedDriver
from tools.benchmarks.timing import FEW_FRAMES, Result

_STEPS = 40


def run(folder):
    for size, corner in (("26 × 16", (22, 13)), ("60 × 40", (56, 37))):
        with TimedDriver() as driver:
            driver.click("New map", size, "Grass")
            open_map = driver.screen.open_map
            for tool in ("Room", "Wall", "Terrain", "Floor", "Erase"):
                driver.click(tool)
                stroke = partial(drag, driver, open_map.view.camera, (4, 2), corner)
                longest = driver.longest_frame(stroke, lambda open_map=open_map: not open_map.busy)
                yield Result(
                    f"Longest frame of a drag across a {size} map: {tool}", longest, target=FEW_FRAMES
                )


def drag(driver, camera, start, end):
    first, last = camera.middle(start), camera.middle(end)
    pixels = [list(map(round, first.lerp(last, step / _STEPS))) for step in range(_STEPS + 1)]
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver.point(pixels[0]), button=pygame.BUTTON_LEFT)
    for pixel in pixels:
        driver.point(pixel)
    driver.post(pygame.MOUSEBUTTONUP, pos=pixels[-1], button=pygame.BUTTON_LEFT)
    driver.tick()
