"""What every part needs: files, names, workers, and the envelope of saved results."""
