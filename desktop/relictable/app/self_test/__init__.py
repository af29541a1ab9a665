"""Working the real window as a player would: for `relictable self-test`, for `reproduce` and for the tests."""
