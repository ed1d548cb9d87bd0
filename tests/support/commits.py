"""Putting a folder under git."""

import os
import subprocess


def git(folder, *command):
    identity = ("-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    environment = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull}
    subprocess.run(["git", *identity, *command], cwd=folder, check=True, env=environment)


def commit(folder):
    for command in (("init", "-q"), ("add", "."), ("commit", "-q", "--allow-empty", "-m", "State")):
        git(folder, *command)
