def notify(campaign_pk: int) -> None:
    """Call inside the transaction that changes a campaign. Its pages wake once that commits."""
