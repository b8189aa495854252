# Measures the correct digits of R's anova(lm()) and oneway.test() on NIST's ANOVA sets, and keeps the better F.
# Usage: Rscript test/reference/anova.R FOLDER
digits <- function(value, certified) floor(10 * min(15, -log10(abs(value - certified) / abs(certified)))) / 10

cat(R.version.string, "\n")
for (name in c("SiRstv", "AtmWtAg", paste0("SmLs0", c(1, 2, 4, 5, 7, 8)))) {
  lines <- readLines(file.path(commandArgs(TRUE)[1], "nist", paste0(name, ".dat")))
  certified <- function(label) scan(text = sub("^\\D+", "", grep(label, lines, value = TRUE)), quiet = TRUE)
  between <- certified("^Between")
  data <- read.table(text = lines[-(1:60)], col.names = c("group", "y"))
  a <- suppressWarnings(anova(lm(y ~ factor(group), data)))
  oneway <- oneway.test(y ~ factor(group), data, var.equal = TRUE)$statistic
  cat(sprintf("  %s: [%g, %g, %g],\n", name, max(digits(a$F[1], between[4]), digits(oneway, between[4])),
    digits(a$Sum[1], between[2]), digits(a$Sum[2], certified("^Within")[2])))
}
