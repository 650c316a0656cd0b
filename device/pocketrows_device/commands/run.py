import signal
from argparse import Namespace

from pocketrows_device.config.settings import FILE_NAME, SIMULATED_BOARD
from pocketrows_device.errors import Refusal
from pocketrows_device.handheld import Handheld
from pocketrows_device.launch import Launch
from pocketrows_device.pi import Pi


def main(options: Namespace) -> None:
    launch = Launch(options, simulated=False)
    if not launch.settings.board_named:
        launch.refuse_problems()
        raise Refusal(
            f'no board is named: put board = "..." in {FILE_NAME} or pass --board (see `pocketrows boards`)'
        )
    if launch.settings.board.name == SIMULATED_BOARD:
        raise Refusal(
            f'"{SIMULATED_BOARD}" exists only in the simulator: use `pocketrows sim`, or name a real board'
        )
    with launch.opened() as setup:
        handheld = Handheld(setup, Pi())

        def stop(number: int, frame: object) -> None:
            handheld.stop()

        for name in ("SIGTERM", "SIGINT", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), stop)
        try:
            launch.begin(handheld)
            while not handheld.stopping:
                handheld.step()
                handheld.wait(handheld.due())
        finally:
            handheld.close(leave_still=handheld.stopping)
