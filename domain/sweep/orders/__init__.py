"""The order language: its words, its forms, and how a transmission is answered."""
