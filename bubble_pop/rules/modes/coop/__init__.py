"""Co-op: two to four launchers under one wide field."""
