"""The shapes of the table's requests, which FastAPI checks and publishes."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from gaps.core import MAX_ACTIONS

Id = Annotated[str, Field(pattern=r"^[0-9A-Za-z-]{1,64}$")]
Short = Annotated[str, Field(max_length=200)]
Count = Annotated[int, Field(ge=0, le=10**12)]
Cursor = Annotated[int, Field(ge=0, le=MAX_ACTIONS)]
Seconds = Annotated[float, Field(ge=0, le=10**9, allow_inf_nan=False)]
Text = Annotated[str, Field(max_length=3 << 20)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _OnRevision(_Strict):
    id: Id | None = None
    game: Id
    revision: Count
    seconds: Seconds = 0


class Play(_OnRevision):
    do: Literal["play"]
    action: Short


class Step(_OnRevision):
    do: Literal["undo", "redo", "sync"]


class Seek(_OnRevision):
    do: Literal["seek"]
    cursor: Cursor


class Open(_Strict):
    do: Literal["open"]
    game: Id | None = None


class New(_Strict):
    do: Literal["new"]
    id: Id | None = None
    rules: Short = "gaps"
    deal: Short | None = None
    pysol: Short | None = None
    text: Text | None = None
    seed: Short | None = None
    suits: Short | None = None
    pick: Literal["easy", "medium", "hard", "daily", "puzzle"] | None = None
    resume: bool = False


class Copy(_Strict):
    do: Literal["copy"]
    id: Id | None = None
    game: Id
    cursor: Cursor = 0
    unlimited: bool = False


class Check(_Strict):
    do: Literal["check"]
    rules: Short = "gaps"
    text: Text = ""
    base64: Text | None = None
    suits: Short | None = None


class AboutGame(_Strict):
    do: Literal["hint", "outlook", "review", "record", "replay"]
    game: Id


class Listing(_Strict):
    do: Literal["games", "statistics", "rules"]
    offset: Count = 0


class SettingChanges(_Strict):
    language: Annotated[str, Field(pattern=r"^[a-z]{2,4}$")] | None = None
    theme: Literal["auto", "light", "dark", "contrast"] | None = None
    speed: Literal["slow", "normal", "fast", "none"] | None = None
    four_colours: bool | None = None
    large_indexes: bool | None = None
    sound: bool | None = None
    show_clock: bool | None = None
    show_playable: bool | None = None
    show_wanted: bool | None = None
    show_neighbours: bool | None = None
    show_next_gap: bool | None = None
    type_to_find: bool | None = None
    letter_keys: bool | None = None
    show_outlook: bool | None = None
    taught: bool | None = None


class Settings(_Strict):
    do: Literal["settings"]
    changes: SettingChanges | None = None


TableRequest = Play | Step | Seek | Open | New | Copy | Check | AboutGame | Listing | Settings
