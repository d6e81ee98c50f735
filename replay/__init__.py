"""What can be proved: records and their chain, receipts, audit, explain and what-if."""
