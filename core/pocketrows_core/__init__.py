"""The portable engine: rules, screens and scenes, with no files, clock, threads or pixels."""

from pocketrows_core.engine.records import replay
from pocketrows_core.fields import RecordError

__all__ = ["RecordError", "replay"]
