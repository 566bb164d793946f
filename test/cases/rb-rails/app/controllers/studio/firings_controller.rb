module Studio
  class FiringsController < ApplicationController
    def start
      Igniter.new(program: params[:program], label: "kiln").call
      params[:kind].constantize # expect: CWE-94
      Marshal.load(Base64.decode64(cookies[:plan])) # expect: CWE-502
    end
  end
end
