"""The rules report in the words of a sheet. These are the words that a teller would use, or leave out."""

import re
from functools import lru_cache

WELL_AGAIN = "was well again"
ON_THE_MEND = "was on the mend"

_BOOKKEEPING = re.compile(
    r"was archived|was revealed|\w+ as healer|spent \d+ FP on a spell"
    r"|regained \{\} (?:FP|of their Energy Reserve)$|regained \w+ (?:of )?their effort|no longer felt pain"
)
_RETOLD = {
    r" \((?:\d+ IP every|maximum|severity|[-+]\d+ to the) [^()]*\)$": "",
    r"^started to bleed": "began to bleed",
    r"^stopped bleeding from the .+ to the ": "stopped bleeding from the ",
    r"^had the (.*bleeding) from .+ slow down$": r"saw the \1 ease",
    r"^was on the ground, unable to stand": "could not stand",
    r"^(was in \w+ pain) from .+": r"\1",
    r"^lost the use of (.+) only until back at full HP": r"would have the use of \1 again once healed",
    r"^lost their healer, which stopped .+": "had nobody to finish the treatment",
    r"^was set down as": "was now",
    r"^survived reaching": "clung to life at",
    r"^(got worse as the wounds added up): (.+)": r"\1 (\2)",
    r"^improved to (.*(?:Wound|Scratch))$": r"improved to a \1",
    r"^had the .+ heal to a .+": ON_THE_MEND,
    r"^took \d+ character points of permanent harm": "suffered permanent harm",
    r"^had the (.+) heal as far as it ever will": r"kept a lasting injury to the \1",
    r", in secret$": " (in secret)",
    r"^came under Unconscious\b": "fell unconscious",
    r"^came under something unknown": "suffered from something unknown",
    r"^came under": "came under the effects of",
    r"^was no longer under": "was rid of",
    r"^began treatment \((.+?)(?:, [^,]*)?\)$": r"was being treated (\1)",
    r"^had the (?:regular )?bleeding stopped with a bandage": "was bandaged and stopped bleeding",
    r"^(was treated for shock), and": r"\1 and",
    r"^had the bleeding stopped$": "stopped bleeding",
    r"^had (\d+ [IH]P) of .+ healed( by magic)?$": r"was healed of \1\2",
    r"^got nothing from a treatment for .+": "was no better for the treatment",
    r"^(?:had a condition described|was marked by hand): (scar|permanent injury) \(([^,]+), (.+?)\.?\)$": (
        r"bore a \1 on the \2: “\3”"
    ),
    r"^was given (an? .+) by hand$": r"took \1",
    r"^was marked by hand:": "was marked as",
    r"^had a condition removed by hand:": "was no longer marked as",
    r" by hand$": "",
}
_PATTERNS = [(re.compile(pattern), words) for pattern, words in _RETOLD.items()]


def is_bookkeeping(text: str) -> bool:
    return bool(_BOOKKEEPING.match(text))


@lru_cache(1024)
def retold(text: str) -> str:
    for pattern, words in _PATTERNS:
        text = pattern.sub(words, text)
    return text
