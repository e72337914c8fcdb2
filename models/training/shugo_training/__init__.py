"""Trains Shugo's network on examples that the TypeScript pipeline exports."""
