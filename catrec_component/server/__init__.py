"""What a deployment adds to Rasa: guarded REST, the web chat and a quick, durable tracker store."""
