"""The organizer's tools."""

from domain.fleet.state import State
from projections.fleet.organizing.compensation import compensation
from projections.fleet.organizing.drafter import FleetDrafter
from projections.fleet.organizing.importing import import_files
from projections.roles import Organizing


class FleetOrganizing(Organizing[State]):
    compensation = staticmethod(compensation)
    import_files = staticmethod(import_files)

    def drafter(self) -> type[FleetDrafter]:
        return FleetDrafter
