"""One module for each kind of step, with one template in `templates/classroom/lessons/steps/`."""
