"""Pieces that screens are made of: menus, cards of text, questions, a keyboard."""
