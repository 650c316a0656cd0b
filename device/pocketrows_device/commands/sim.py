from argparse import Namespace
from contextlib import closing

from pocketrows_device.errors import Refusal
from pocketrows_device.launch import Launch


def main(options: Namespace) -> None:
    launch = Launch(options, simulated=True)
    try:
        from pocketrows_device.simulator import window
    except ModuleNotFoundError as error:
        raise Refusal(
            f"the simulator needs {error.name}; without it, use `pocketrows shot OUT.png`"
        ) from None
    window.open_display()
    with launch.opened() as setup, closing(window.Window(setup)) as simulator:
        launch.begin(simulator.handheld)
        simulator.run()
