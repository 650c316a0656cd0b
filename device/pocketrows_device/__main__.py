from pocketrows_device.cli import main

raise SystemExit(main())
