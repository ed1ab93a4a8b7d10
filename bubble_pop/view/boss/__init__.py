"""All that is seen of a boss. It is imported only when one is fought."""
