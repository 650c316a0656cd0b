"""Everything that touches the world: panels, controls, files, the simulator and the command line."""

__all__: list[str] = []
