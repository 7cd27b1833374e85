"""The operations. A module holds an operation's function, options, shape rule and derivative."""
