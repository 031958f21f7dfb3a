"""The knowledge base as Python data: declarations and citations, never their meaning."""
