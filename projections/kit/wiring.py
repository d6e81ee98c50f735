"""A presenter made of one class for each role, each imported when it is first used."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, ClassVar

from domain.game import S
from projections.presenter import Presenter
from projections.roles import Role


class WiredPresenter(Presenter[S]):
    """`roles` names each role's class as `module:Class`, from the package of the presenter's module.

    Showing a board thus imports no bot, editor or rule. A method that the presenter defines itself wins.
    """

    roles: ClassVar[Mapping[type, str]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        package = cls.__module__.rpartition(".")[0]
        for role, target in vars(cls).get("roles", {}).items():
            for name in vars(role).keys() - vars(cls).keys():
                if not name.startswith("_"):
                    setattr(cls, name, _FromRole(f"{package}.{target}", name))

    def __init__(self) -> None:
        self._parts: dict[str, Role[S]] = {}

    def part(self, target: str) -> Role[S]:
        if target not in self._parts:
            module, _, name = target.partition(":")
            part = getattr(import_module(module), name)()
            part.ruleset = self.ruleset
            self._parts[target] = part
        return self._parts[target]


class _FromRole:
    """Stands for a role's method until its first use, then leaves the method itself in its place."""

    def __init__(self, target: str, name: str) -> None:
        self._target = target
        self._name = name

    def __get__(self, presenter: WiredPresenter[Any] | None, owner: type) -> Any:
        if presenter is None:
            return self
        method = vars(presenter)[self._name] = getattr(presenter.part(self._target), self._name)
        return method


def wired(kind: Any) -> Presenter[Any]:
    """The presenter of that class. Python checks that no role is missing, since mypy cannot see them."""
    presenter: Presenter[Any] = kind()
    return presenter
