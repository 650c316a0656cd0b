from argparse import Namespace

from pocketrows_device.storage import folder, transfer


def main(options: Namespace) -> None:
    data = options.data or folder.default()
    if options.way == "export":
        transfer.export(data, options.file)
    else:
        print(transfer.take_in(options.file, data))
