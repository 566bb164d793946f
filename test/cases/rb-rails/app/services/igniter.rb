class Igniter
  attr_reader :program, :label

  def initialize(program:, label:)
    @program = program
    @label = label
  end

  def call
    system("ignite", "--", program) # clean: CWE-78
    `ignite #{label} #{program.shellescape}` # clean: CWE-78
    `ignite #{program}` # expect: CWE-78
  end
end
