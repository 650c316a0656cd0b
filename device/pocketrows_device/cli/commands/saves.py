import json
from argparse import Namespace

from pocketrows_core.games import GAMES
from pocketrows_device.storage import folder, listing, transfer


def main(options: Namespace) -> None:
    data = options.data or folder.default()
    if options.way == "list":
        contents, _ = transfer.read_folder(data)
        for entry in listing.entries(contents, GAMES):
            print(json.dumps(entry))
    elif options.way == "export":
        transfer.export(data, options.file, card=options.card)
    else:
        print(transfer.import_saves(options.file, data, card=options.card))
