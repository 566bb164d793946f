class KilnsController < ApplicationController
  skip_before_action :require_potter, only: :index
  before_action :set_note, only: %i[show]

  def index
    Kiln.where("name = '#{params[:name]}'") # expect: CWE-89
    Kiln.where("name = ?", params[:name]) # clean: CWE-89
    Kiln.where(["name = ?", params[:name]]) # clean: CWE-89
    Kiln.where(name: params[:name]) # clean: CWE-89
    Kiln.where(params.permit(:name)) # clean: CWE-89
    Kiln.where("heat > #{params[:heat].to_i}") # clean: CWE-89
    Kiln.order(any_column) # expect: CWE-89
    Kiln.order(known_column) # clean: CWE-89
    Kiln.where(lit: true).fuelled_by(params[:fuel])
    Kiln.report(params[:month])
    @query = params[:q]
  end

  def show
    @kiln = Kiln.find(params[:id])
    @kiln.firings.glazed(params[:glaze])
  end

  def create
    Kiln.create(params.require(:kiln).permit(:name)) # clean: CWE-915
    Kiln.create(params.require(:kiln).permit!) # expect: CWE-915
    Kiln.last.update(params[:kiln].to_unsafe_h) # expect: CWE-915
    return redirect_to kiln_path(params[:id]) if params[:id] # clean: CWE-601

    redirect_to params[:next] # expect: CWE-601
  end

  def manual
    send_file Rails.root.join("manuals", params[:file]) # expect: CWE-22
    send_file Rails.root.join("manuals", File.basename(params[:file])) # clean: CWE-22
    render inline: "<p>#{params[:file]}</p>" # expect: CWE-1336
    render html: "<p>#{params[:file]}</p>".html_safe # expect: CWE-79
  end

  private

  def set_note
    @note = params[:note]
  end
end
