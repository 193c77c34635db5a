from gamemaster.cli.main import main

raise SystemExit(main())
