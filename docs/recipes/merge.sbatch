#!/bin/sh
# Joins an array's shards: sbatch --dependency=afterany:ARRAY merge.sbatch FOLDER
#SBATCH --job-name=holmgang-merge
exec holmgang merge "$1/shards" --workers "${SLURM_CPUS_PER_TASK:-1}" --out "$1"
