ROUTINES: dict[str, object]
