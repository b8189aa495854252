# Measures the correct digits of R's mean() and sd() on NIST's univariate sets.
# Usage: Rscript test/reference/nist-univariate.R FOLDER
digits <- function(value, certified) floor(10 * min(15, -log10(abs(value - certified) / abs(certified)))) / 10

cat(R.version.string, "\n")
for (name in c("PiDigits", "Lottery", "Lew", "Mavro", "Michelso", paste0("NumAcc", 1:4))) {
  lines <- readLines(file.path(commandArgs(TRUE)[1], "nist", paste0(name, ".dat")))
  certified <- function(label) as.numeric(sub(".*: *(\\S+).*", "\\1", grep(label, lines, value = TRUE)))
  y <- scan(text = lines[-(1:60)], quiet = TRUE)
  cat(sprintf("  %s: [%g, %g],\n", name, digits(mean(y), certified("^Sample Mean")), digits(sd(y), certified("^Sample Standard"))))
}
