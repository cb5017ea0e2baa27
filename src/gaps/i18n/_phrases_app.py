"""What the static app says about itself."""

from gaps.i18n._language import N_

APP: dict[str, str | tuple[str, str]] = {
    "app-failed": N_("Gaps has stopped. Your moves are kept."),
    "offer-update": N_("A new version is ready. Your game goes on as it is."),
    "offline-ready": N_("Gaps now works on this device without the internet."),
    "offer-install": N_("Put Gaps on your home screen, to play without the internet."),
    "offer-carry": N_("Have you played in Safari? You can bring those games here as a file."),
    "offer-backup": N_("This browser may clear your games. Save them to a file now and then."),
    "storage-lost": N_(
        "The browser has lost touch with your saved games, so nothing is being saved. Starting "
        "Gaps again usually mends that."
    ),
    "not-saving-here": N_(
        "This game is not being saved: the browser's storage is full or switched off. You can "
        "play on."
    ),
}
