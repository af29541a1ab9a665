"""Things that go wrong with the folder that holds a player's files. Each lasts for a `with` block."""

import ctypes
import errno
import os
import resource
import shutil
import subprocess
import sys
from contextlib import contextmanager, suppress
from unittest import mock

_PAGE = 4096
_DAC_OVERRIDE = 1 << 1


@contextmanager
def small_disk(folder):
    """Mounts one at the folder, where that is allowed."""
    mount = ["mount", "-t", "tmpfs", "-o", "size=8m", "tmpfs", folder]
    mounted = shutil.which("mount") and subprocess.run(mount, capture_output=True).returncode == 0
    try:
        yield
    finally:
        if mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def full(disk, rng):
    """Nearly or quite, so that a write may stop halfway. With no disk of our own, files are limited in size."""
    if not disk.is_mount():
        with size_limit(rng.below(_PAGE)):
            yield
        return
    ballast = disk / "ballast"
    with ballast.open("wb") as file:
        os.posix_fallocate(file.fileno(), 0, shutil.disk_usage(disk).free - rng.choice([0, 0, 0, 1]) * _PAGE)
    try:
        yield
    finally:
        ballast.unlink()


@contextmanager
def size_limit(size):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        # Python would keep the cut-off bytecode of a module imported meanwhile, and fail to import it ever after.
        with mock.patch.object(sys, "dont_write_bytecode", True):
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(disk, rng=None):
    files = [disk, *disk.rglob("*")]
    for each in files:
        each.chmod(0o555 if each.is_dir() else 0o444)
    try:
        with _bound_by_permissions():
            with suppress(PermissionError):
                (disk / "probe").touch()
                raise AssertionError("the folder can still be written to")
            yield
    finally:
        for each in files:
            each.chmod(0o755 if each.is_dir() else 0o644)


@contextmanager
def _bound_by_permissions():
    """Root is not, until this thread lays down the capability to override them."""
    if os.geteuid():
        yield
        return
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~_DAC_OVERRIDE
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        libc.capset(header, sets)


@contextmanager
def unplugged(disk, rng):
    """The home is gone, cannot be made again, and comes back as it was."""
    home, away = disk / "home", disk / "away"
    home.rename(away)
    try:
        with read_only(disk):
            yield
    finally:
        away.rename(home)


@contextmanager
def deleted(disk, rng):
    shutil.rmtree(disk / "home" / "saves")
    yield


ERRORS = (errno.ENOSPC, errno.EIO, errno.EACCES, errno.EROFS, errno.EMFILE)
