"""`python -m game.ai.regulars`: calibrate the regulars on the shipped networks."""

from game.ai.regulars.calibrating import calibrate
from game.ai.regulars.calibration import CALIBRATION_FILE

if __name__ == "__main__":
    calibration = calibrate()
    calibration.save(CALIBRATION_FILE)
    for regular, points in calibration.points.items():
        print(f"{regular:<10}{points:+5.1f}")
