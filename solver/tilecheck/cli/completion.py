"""`tilecheck completion`. Its scripts list every word, so the Tab key never waits for Python."""

from typing import Annotated

import typer

from tilecheck.api.options import check_choice
from tilecheck.cli import catalogue, streams

_SHELLS = ("bash", "zsh", "fish")
# What may follow a command, or one of its flags. After anything else, files are offered.
CHOICES = {
    ("", "--engine"): "auto z3 search matching networkx",
    ("", "--expect"): "tileable untileable",
    ("count", "--engine"): "auto transfer cover recurrence formula elimination networkx",
    ("count", "--up-to"): "rotation symmetry",
    ("gallery", "--up-to"): "rotation symmetry",
    ("export", "--format"): "smtlib dimacs dot weights",
    ("explain", "--claim"): "fault-line",
    ("assignment sheet", "--format"): "html tex",
    ("domineering play", "--as"): "vertical horizontal",
}
_NEXT = {word: " ".join(names) for word, (_, names) in catalogue.GROUPS.items()}
_NEXT |= {"autograder": "gradescope prairielearn", "completion": " ".join(_SHELLS)}

_BASH = """\
_tilecheck() {{
    local now=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD-1]}} name= words= files=
    case ${{COMP_WORDS[1]}} in
        {groups}) name="${{COMP_WORDS[1]}} ${{COMP_WORDS[2]}}" ;;
        {commands}) name=${{COMP_WORDS[1]}} ;;
    esac
    case "$COMP_CWORD:$name:$before:$now" in
{cases}
    esac
    local IFS=$'\\n'
    COMPREPLY=($(IFS=' '; compgen -W "$words" -- "$now"))
    if [[ $files ]]; then COMPREPLY+=($(compgen -f -- "$now")); fi
}}"""
_ZSH = "autoload -U compinit bashcompinit && compinit && bashcompinit"

_FISH = """\
function __tilecheck_is
    set -l words (commandline -opc) '' ''
    switch $words[2]
        case {groups}
            test "$words[2] $words[3]" = "$argv"
        case {commands}
            test $words[2] = "$argv"
        case '*'
            test -z "$argv"
    end
end
complete -c tilecheck -n 'test (count (commandline -opc)) = 1' -a '{commands}'"""


def completion(
    shell: Annotated[str, typer.Argument(metavar="SHELL", help="bash, zsh or fish.")],
) -> None:
    """Print a script with which SHELL completes commands, flags and their values.

    \b
    Examples:
      tilecheck completion bash >> ~/.bashrc
      tilecheck completion zsh >> ~/.zshrc
      tilecheck completion fish > ~/.config/fish/completions/tilecheck.fish
    """
    check_choice("SHELL", shell, _SHELLS)
    flags = {
        name: [flag for each in command.params for flag in each.opts + each.secondary_opts]
        for name, command in catalogue.commands().items()
    }
    flags = {
        name: [f for f in found if f[:2] == "--"] + ["--help"] for name, found in flags.items()
    }
    if shell == "fish":
        streams.show(_fish(flags))
    elif shell == "zsh":  # with -o filenames, it would put no space after a word
        streams.show(f"{_ZSH}\n{_bash(flags)}\ncomplete -o default -F _tilecheck tilecheck")
    else:
        streams.show(f"{_bash(flags)}\ncomplete -o default -o filenames -F _tilecheck tilecheck")


def _bash(flags: dict[str, list[str]]) -> str:
    cases = [(f"*:'{name}':*:-*", " ".join(words)) for name, words in flags.items()]
    cases += [(f"*:'{name}':{flag}:*", words) for (name, flag), words in CHOICES.items()]
    cases += [(f"2:*:{word}:*", words) for word, words in _NEXT.items()]
    lines = [f"1:*:*:-*) words='{' '.join(flags[''])}' ;;"]
    lines += [f"1:*) words='{' '.join(catalogue.COMMANDS)}' files=1 ;;"]
    lines += [f"{pattern}) words='{words}' ;;" for pattern, words in cases]
    return _BASH.format(
        groups="|".join(catalogue.GROUPS),
        commands="|".join(word for word in catalogue.COMMANDS if word not in catalogue.GROUPS),
        cases="\n".join(" " * 8 + line for line in lines),
    )


def _fish(flags: dict[str, list[str]]) -> str:
    lines = [_FISH.format(groups=" ".join(catalogue.GROUPS), commands=" ".join(catalogue.COMMANDS))]
    for word, words in _NEXT.items():
        is_next = f'test "$(commandline -opc | string join :)" = tilecheck:{word}'
        lines.append(f"complete -c tilecheck -f -n '{is_next}' -a '{words}'")
    for name, found in flags.items():
        for flag in found:
            values = f" -x -a '{CHOICES[name, flag]}'" if (name, flag) in CHOICES else ""
            lines.append(f"complete -c tilecheck -n '__tilecheck_is {name}' -l {flag[2:]}{values}")
    return "\n".join(lines)
