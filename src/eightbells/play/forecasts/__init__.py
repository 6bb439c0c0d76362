"""From the campaign as it stands to trials that can be forecast. Nothing here changes it."""
