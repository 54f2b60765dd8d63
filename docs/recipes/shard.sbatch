#!/bin/sh
# One task of a Slurm array: sbatch --array=1-N shard.sbatch FOLDER COMMAND...
#SBATCH --job-name=holmgang
#SBATCH --requeue
#SBATCH --open-mode=append
set -eu
folder=$1
shift
# A task sees every core of its node, so it is told how many are its own.
exec holmgang "$@" --shard auto --workers "${SLURM_CPUS_PER_TASK:-1}" --out "$folder/shards/$SLURM_ARRAY_TASK_ID" >/dev/null
