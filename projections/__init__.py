"""What each viewer sees: boards, scenes, narration, reports, ledgers and statistics."""
