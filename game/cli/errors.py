"""The error that a command reports without a traceback."""

import click


class InputError(click.ClickException):
    """Input that cannot be used. The program exits with status 2."""

    exit_code = 2
