"""The methods of `AbilitySystem`, with one base class for each subject."""
