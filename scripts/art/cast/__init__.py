"""The seven rivals, who strike the mascot's poses. One file a character."""

from art.cast import dawdle, gulp, inka, pinch, prickle, skip, tuck

CAST = {
    "dawdle": dawdle.DAWDLE,
    "skip": skip.SKIP,
    "pinch": pinch.PINCH,
    "prickle": prickle.PRICKLE,
    "tuck": tuck.TUCK,
    "inka": inka.INKA,
    "gulp": gulp.GULP,
}
